// A server of ours behind a relay, so that a test can cut the network or restart the server under its browsers.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { GameState } from "../../src/state/online/protocol";
import { type OrreryServer, type Server, startServer } from "./programs";

export class Network {
  /** What the server sends is lost, and nothing tells the browser so. */
  deaf = false;
  /** What browsers send is lost likewise. */
  dumb = false;
  private server: OrreryServer | undefined;
  private readonly sockets = new Set<Socket>();

  constructor(private readonly flags: readonly string[]) {}

  async start(): Promise<Server> {
    this.server = await startServer({ flags: this.flags });
    const relay = createServer((near) => this.relay(near)).listen(0, "127.0.0.1");
    await once(relay, "listening");
    return {
      url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`,
      stop: async () => {
        this.cut();
        relay.close();
        await this.server?.stop();
      },
    };
  }

  cut(): void {
    this.deaf = this.dumb = false;
    for (const socket of this.sockets) socket.destroy();
  }

  async crash(): Promise<void> {
    await this.server?.kill();
  }

  async restart(): Promise<void> {
    this.server = await startServer({ data: this.server?.data, port: this.server?.port, flags: this.flags });
  }

  /** What the server itself says of the game at an address of the page. */
  async stateOf(address: string): Promise<GameState> {
    const answer = await fetch(`${this.server?.url}api/v1/games/${address.split("/").at(-1)}`);
    return (await answer.json()) as GameState;
  }

  private relay(near: Socket): void {
    const far = connect(this.server?.port ?? 0, "127.0.0.1");
    near.on("data", (data) => this.dumb || far.write(data));
    far.on("data", (data) => this.deaf || near.write(data));
    far.on("close", () => near.end());
    near.on("close", () => far.destroy());
    for (const socket of [near, far]) {
      this.sockets.add(socket);
      socket.on("error", () => socket.destroy());
      socket.on("close", () => this.sockets.delete(socket));
    }
  }
}
