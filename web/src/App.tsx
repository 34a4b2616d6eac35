import type { ComponentChild } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Sea } from "./art/Sea";
import { type Route, useRoute } from "./browser/route";
import { HostKeyPrompt } from "./parts/HostKeyPrompt";
import { useOnDemand } from "./parts/onDemand";
import { Loading, Trouble } from "./parts/Trouble";
import { Room } from "./room/Room";
import { type LazyArea, useLanguage } from "./text";

const reload = () => location.reload();

let front: typeof import("./sections/front/Front") | undefined;

/** A guest who comes by a link has no use for it. */
export async function loadFront() {
  front = await import("./sections/front/Front");
  return front;
}

export function App() {
  const language = useLanguage();
  const route = useRoute();
  const [broken] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <>
      <Sea />
      <HostKeyPrompt />
      {broken ? <Trouble what="broken" retry={reload} /> : pageFor(route)}
    </>
  );
}

function pageFor(route: Route) {
  const key = JSON.stringify(route);
  switch (route.page) {
    case "front":
      return <FrontPage part="Front" />;
    case "bots":
      return <FrontPage key={key} part="QuickStart" />;
    case "room":
      return <Room key={key} typed={route.code} arrival={route.arrival} />;
    case "learn":
      return (
        <OnDemand
          key={key}
          area="tutorial"
          load={() => import("./sections/tutorial/Tutorial")}
          draw={({ Tutorial }) => <Tutorial frenzy={route.frenzy} />}
        />
      );
    case "owner":
      return <OwnersPage />;
    case "replay":
      return (
        <OnDemand
          key={key}
          area="replay"
          load={() => import("./sections/replay/Replay")}
          draw={({ Replay }) => <Replay id={route.id} at={route.at} />}
        />
      );
  }
}

function FrontPage({ part }: { part: "Front" | "QuickStart" }) {
  const failed = useOnDemand(loadFront, [], !front) === "failed";
  const Page = front?.[part];
  if (Page) return <Page />;
  return failed ? <Trouble what="unreachable" retry={reload} /> : <Loading />;
}

function OwnersPage() {
  const page = useOnDemand(() => import("./owner/Owner"), "owner");
  if (page === "failed") return <Trouble what="unreachable" retry={reload} />;
  return page ? <page.Owner /> : <Loading />;
}

interface OnDemandProps<Module> {
  load: () => Promise<Module>;
  area: LazyArea;
  draw: (module: Module) => ComponentChild;
}

/** A page that is no part of the first load. */
function OnDemand<Module extends object>({ load, area, draw }: OnDemandProps<Module>) {
  const page = useOnDemand(load, area);
  if (page === "failed") return <Trouble what="unreachable" retry={reload} />;
  return page ? <main class="whole-window">{draw(page)}</main> : <Loading />;
}
