// Receives Competitive Companion's POSTs, on loopback only.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Fault, codeOf, messageOf } from "../../base/core/fault.ts";
import { MB, byteSize } from "../../base/core/units.ts";
import { parseDelivery, type Delivery } from "./companion.ts";
import { say } from "../../base/core/language.ts";

const LARGEST_BODY = 64 * MB;
const TOO_LARGE: Refusal = [413, `a body over ${byteSize(LARGEST_BODY)}`];

export interface Listener {
  onDelivery(delivery: Delivery): void;
  onRefusal(reason: string): void;
  /** Stops listening. */
  signal?: AbortSignal;
}

type Refusal = [status: number, reason: string];

/** A web page can post here too, but cannot hide its Origin, nor its Host after rebinding a name to loopback. */
function refusalOf({ method, headers }: IncomingMessage): Refusal | undefined {
  if (!/^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(headers.host ?? ""))
    return [403, "a request for another host"];
  if (headers.origin !== undefined && !/^(chrome|moz|safari-web)-extension:\/\//.test(headers.origin))
    return [403, "a request from a web page"];
  if (method !== "POST") return [405, "a request that is not a POST"];
  if (!/^application\/json\b/i.test(headers["content-type"] ?? "")) return [415, "a body that is not JSON"];
  return Number(headers["content-length"]) > LARGEST_BODY ? TOO_LARGE : undefined;
}

function handle(listener: Listener, request: IncomingMessage, response: ServerResponse): void {
  function refuse([status, reason]: Refusal): void {
    // What is still on its way is dropped, but read: closing now could reset the connection before the reply.
    request.removeAllListeners("data").removeAllListeners("end").resume();
    response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(`Refused ${reason}.\n`);
    listener.onRefusal(reason);
  }
  const refusal = refusalOf(request);
  if (refusal) return refuse(refusal);

  const chunks: Buffer[] = [];
  let size = 0;
  request.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > LARGEST_BODY) refuse(TOO_LARGE);
    else chunks.push(chunk);
  });
  request.on("end", () => {
    let delivery: Delivery;
    try {
      delivery = parseDelivery(new TextDecoder().decode(Buffer.concat(chunks)));
    } catch (error) {
      return refuse([400, `a body that is wrong: ${messageOf(error)}`]);
    }
    // The extension gives up after 500 ms, so the reply does not wait for the disk.
    response.end();
    listener.onDelivery(delivery);
  });
}

async function serve(listener: Listener, port: number, host: string): Promise<Server> {
  const server = createServer({ requestTimeout: 30_000 }, (request, response) =>
    handle(listener, request, response),
  );
  server.maxConnections = 256;
  await once(server.listen({ port, host, signal: listener.signal }), "listening");
  listener.signal?.addEventListener("abort", () => server.closeAllConnections());
  return server;
}

/** `localhost` may mean either loopback address, so both are served. Returns the port. */
export async function listen(port: number, told: Listener): Promise<number> {
  let last: Delivery["batch"];
  // The deliveries of a contest are numbered as they arrive.
  function onDelivery({ batch, ...delivery }: Delivery): void {
    last = batch && { ...batch, number: batch.id === last?.id ? last.number + 1 : 1 };
    told.onDelivery({ ...delivery, batch: last });
  }
  const listener = { ...told, onDelivery };
  let first: Server | undefined;
  try {
    first = await serve(listener, port, "127.0.0.1");
    port = (first.address() as AddressInfo).port;
    await serve(listener, port, "::1");
  } catch (error) {
    const lacksIpv6 = first && ["EADDRNOTAVAIL", "EAFNOSUPPORT"].includes(codeOf(error) ?? "");
    if (lacksIpv6) return port;
    first?.close();
    const cause =
      codeOf(error) === "EADDRINUSE"
        ? say.portInUse`is in use by another program`
        : say.portClosed`cannot be opened (${codeOf(error)})`;
    throw new Fault(
      say.portTrouble`Port ${port} ${cause}. Competitive Companion sends to 10043, 10045 and 27121: choose another with --port.`,
    );
  }
  return port;
}
