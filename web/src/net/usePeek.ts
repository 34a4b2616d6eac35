import { useEffect, useState } from "preact/hooks";
import { baseUrl } from "../browser/route";
import type { Announcement, Occasion } from "../messages";
import { socketUrl } from "./useSocket";

/** A room's title and starting time. Over a socket, since only that finds a cluster's right node. */
export function usePeek(code: string): Occasion | undefined {
  const [occasion, setOccasion] = useState<Occasion>();
  useEffect(() => {
    const socket = new WebSocket(socketUrl(baseUrl(), code));
    socket.onopen = () => socket.send(JSON.stringify({ do: "peek" }));
    socket.onmessage = (frame) => {
      const news: Announcement = JSON.parse(frame.data);
      if (news.is === "ping") return;
      if (news.is === "occasion") setOccasion(news);
      socket.close();
    };
    return () => socket.close();
  }, [code]);
  return occasion;
}
