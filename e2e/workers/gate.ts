// Temporal's development server has neither TLS nor keys, so this stands in front of it as a hosted one's gateway does.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createSecureServer } from "node:http2";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { createSandbox } from "../support/sandbox.js";

const UNAUTHENTICATED = "16";

/** Gives its address, and the variables that get a client through. */
export async function startGate(target: string, apiKey: string) {
  const box = createSandbox();
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost " +
    "-addext subjectAltName=DNS:localhost -addext basicConstraints=critical,CA:false";
  execFileSync("openssl", request.split(" "), { cwd: box.project, stdio: "pipe" });
  const upstream = connect(`http://${target}`).on("error", () => {});
  const gate = createSecureServer({ key: box.read("key.pem"), cert: box.read("cert.pem") });
  onTestFinished(() => {
    upstream.destroy();
    gate.close();
  });

  gate.on("stream", (client, headers) => {
    client.on("error", () => {});
    if (headers.authorization !== `Bearer ${apiKey}`) {
      const refusal = { "content-type": "application/grpc", "grpc-status": UNAUTHENTICATED, "grpc-message": "Bad key" };
      return client.resume().respond(refusal, { endStream: true });
    }
    const call = upstream.request({ ...headers, ":scheme": "http" }).on("error", () => client.destroy());
    let trailers = {};
    call.once("trailers", (given) => (trailers = given));
    call.once("response", (response) => {
      if (client.closed || client.destroyed) return;
      if ("grpc-status" in response) return client.respond(response, { endStream: true });
      client.respond(response, { waitForTrailers: true });
      call.pipe(client.once("wantTrailers", () => client.sendTrailers(trailers)));
    });
    client.once("close", () => call.destroy()).pipe(call);
  });
  await once(gate.listen(0, "127.0.0.1"), "listening");

  return {
    address: `127.0.0.1:${(gate.address() as AddressInfo).port}`,
    env: {
      TEMPORAL_API_KEY: apiKey,
      TEMPORAL_TLS_SERVER_CA_CERT_PATH: `${box.project}/cert.pem`,
      TEMPORAL_TLS_SERVER_NAME: "localhost",
    },
  };
}
