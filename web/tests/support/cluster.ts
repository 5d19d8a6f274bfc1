// Two nodes on a private PostgreSQL, behind a balancer that gives each connection to the next node that takes it.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type OrreryServer, type Server, startServer } from "./programs";

export class Cluster {
  readonly nodes: OrreryServer[] = [];
  /** The node of the latest WebSocket. */
  latest: OrreryServer | undefined;
  private folder = "";
  private database = "";
  private turn = 0;
  private readonly sockets = new Set<Socket>();

  async start(): Promise<Server> {
    this.folder = mkdtempSync(join(tmpdir(), "orrery-pg-"));
    this.database = await this.postgres("start");
    await Promise.all([this.startNode(0), this.startNode(1)]);
    const balancer = createServer((near) => this.relay(near, this.turn++, this.nodes.length));
    await once(balancer.listen(0, "127.0.0.1"), "listening");
    return {
      url: `http://127.0.0.1:${(balancer.address() as AddressInfo).port}/`,
      stop: async () => {
        for (const socket of this.sockets) socket.destroy();
        balancer.close();
        await Promise.all(this.nodes.map((node) => node.kill()));
        await this.postgres("remove");
      },
    };
  }

  async startNode(index: number): Promise<void> {
    this.nodes[index] = await startServer({ database: this.database, port: this.nodes[index]?.port });
  }

  async postgres(verb: "start" | "stop" | "remove"): Promise<string> {
    return (await promisify(execFile)("../scripts/postgres.sh", [verb, this.folder])).stdout.trim();
  }

  private relay(near: Socket, turn: number, triesLeft: number): void {
    const node = this.nodes[turn % this.nodes.length];
    const far = connect(node?.port ?? 0, "127.0.0.1");
    const passOn = (): unknown =>
      triesLeft > 1 ? this.relay(near, turn + 1, triesLeft - 1) : near.destroy();
    far.once("error", passOn);
    far.once("connect", () => {
      far.off("error", passOn);
      near.on("data", (data) => {
        if (data.includes("GET /api/v1/socket")) this.latest = node;
      });
      near.pipe(far).pipe(near);
      far.on("close", () => near.end());
      near.on("close", () => far.destroy());
    });
    for (const socket of [near, far]) {
      this.sockets.add(socket.on("error", () => socket.destroy()));
      socket.on("close", () => this.sockets.delete(socket));
    }
  }
}
