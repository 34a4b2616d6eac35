import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Sea } from "./art/Sea";
import { type Route, useRoute } from "./browser/route";
import { HostKeyPrompt } from "./parts/HostKeyPrompt";
import { useOnDemand } from "./parts/onDemand";
import { Awaited, OnDemand, Trouble } from "./parts/Trouble";
import { Room } from "./room/Room";
import { loadWords, useLanguage } from "./text";

let front: typeof import("./sections/front/Front") | undefined;

/** A guest who comes by a link has no use for it. */
export async function loadFront() {
  [front] = await Promise.all([import("./sections/front/Front"), loadWords("front")]);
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
      {broken ? <Trouble what="broken" retry={() => location.reload()} /> : pageFor(route)}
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
        <OnDemand key={key} words="tutorial" load={() => import("./sections/tutorial/Tutorial")}>
          {({ Tutorial }) => (
            <main class="whole-window">
              <Tutorial frenzy={route.frenzy} />
            </main>
          )}
        </OnDemand>
      );
    case "owner":
      return (
        <OnDemand key={key} words="owner" load={() => import("./owner/Owner")}>
          {({ Owner }) => <Owner />}
        </OnDemand>
      );
    case "replay":
      return (
        <OnDemand key={key} words="replay" load={() => import("./sections/replay/Replay")}>
          {({ Replay }) => <Replay id={route.id} at={route.at} />}
        </OnDemand>
      );
  }
}

function FrontPage({ part }: { part: "Front" | "QuickStart" }) {
  const failed = useOnDemand(loadFront, [], !front) === "failed";
  const Page = front?.[part];
  return Page ? <Page /> : <Awaited failed={failed} />;
}
