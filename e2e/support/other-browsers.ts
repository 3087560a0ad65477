// Starts the machine's own Firefox and WebKit. Playwright drives only builds of its own, so these are sent WebDriver's commands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { temporaryFolder } from '../../src/server/testing/process';
import { findProgram } from '../../src/server/testing/programs';
import { freePort } from '../../src/server/testing/services';
import { until } from '../../src/server/testing/wait';

/** WebDriver's commands, as a method and path for WebKit's driver, and as a name for Firefox's own server, Marionette. */
const COMMANDS = {
  open: ['POST /url', 'Navigate'],
  back: ['POST /back', 'Back'],
  run: ['POST /execute/sync', 'ExecuteScript'],
  act: ['POST /actions', 'PerformActions'],
  resize: ['POST /window/rect', 'SetWindowRect'],
  screenshot: ['GET /screenshot', 'TakeScreenshot'],
};

/** Starts a program with a home folder and a process group of its own, so that all its processes end with the test. */
function launch(cleanUp, command, args, env = {}) {
  const child = spawn(command, args, {
    env: { PATH: process.env.PATH, HOME: temporaryFolder(), LANG: 'C.UTF-8', ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  const exited = once(child, 'exit');
  cleanUp(async () => {
    if (child.exitCode === null && !child.signalCode) process.kill(-child.pid, 'SIGTERM');
    await exited;
  });
  return child;
}

/** Each browser's proxy is this server, which refuses everything. So a browser can reach nothing but loopback. */
async function startDeadEnd(cleanUp) {
  const server = createServer((_, response) => response.writeHead(403).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUp(() => server.close().closeAllConnections());
  return server.address().port;
}

const connectTo = (port) =>
  until(async () => {
    const socket = connect(port, '127.0.0.1');
    return once(socket, 'connect').then(
      () => socket,
      () => null,
    );
  });

const firefoxPreferences = (marionettePort, proxyPort) => ({
  'marionette.port': marionettePort,
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': proxyPort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': proxyPort,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.enabled': false,
  'app.normandy.enabled': false,
  'extensions.update.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'toolkit.telemetry.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'browser.region.update.enabled': false,
  'dom.push.connection.enabled': false,
});

/** Marionette's messages are JSON, each after its length in bytes and a colon. */
async function* messagesFrom(socket) {
  let unread = Buffer.alloc(0);
  for await (const bytes of socket) {
    unread = Buffer.concat([unread, bytes]);
    const colon = unread.indexOf(':');
    // One command is sent at a time, so nothing follows its reply.
    if (colon < 0 || unread.length <= colon + Number(unread.toString('utf8', 0, colon))) continue;
    yield JSON.parse(unread.toString('utf8', colon + 1));
    unread = Buffer.alloc(0);
  }
}

async function startFirefox(cleanUp) {
  const [profile, port] = [temporaryFolder(), await freePort()];
  const preferences = Object.entries(firefoxPreferences(port, await startDeadEnd(cleanUp)));
  const lines = preferences.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  const args = ['--headless', '--marionette', '--no-remote', '--profile', profile];
  launch(cleanUp, findProgram('firefox-esr', 'firefox'), args, { MOZ_CRASHREPORTER_DISABLE: '1' });

  const socket = await connectTo(port);
  cleanUp(() => socket.destroy());
  const messages = messagesFrom(socket);
  await messages.next();
  let id = 0;
  async function send(name, parameters = {}) {
    const message = JSON.stringify([0, ++id, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  }
  await send('NewSession');
  return (command, parameters) => send(COMMANDS[command][1], parameters);
}

async function startWebKit(cleanUp) {
  // WebKit has no headless mode. The display chooses a free number, and prints it.
  const display = launch(cleanUp, 'Xvfb', [
    '-displayfd',
    '1',
    '-nolisten',
    'tcp',
    '-screen',
    '0',
    '1280x1024x24',
  ]);
  const DISPLAY = `:${String((await once(display.stdout, 'data'))[0]).trim()}`;
  const [port, proxy] = [await freePort(), `127.0.0.1:${await startDeadEnd(cleanUp)}`];
  // With no graphics card, drawing through OpenGL is many times slower.
  const env = { DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
  launch(cleanUp, 'WebKitWebDriver', [`--port=${port}`], env);
  (await connectTo(port)).destroy();

  async function send(method, path, parameters = {}) {
    const body = method === 'GET' ? undefined : JSON.stringify(parameters);
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const alwaysMatch = {
    proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
  };
  const { sessionId } = await send('POST', '', { capabilities: { alwaysMatch } });
  return (command, parameters) => {
    const [method, path] = COMMANDS[command][0].split(' ');
    return send(method, `/${sessionId}${path}`, parameters);
  };
}

/** Each `start` gives a function that sends one of `COMMANDS` to a new browser. */
export const OTHER_BROWSERS = [
  { name: 'Firefox', isInstalled: findProgram('firefox-esr', 'firefox'), start: startFirefox },
  { name: 'WebKit', isInstalled: findProgram('WebKitWebDriver') && findProgram('Xvfb'), start: startWebKit },
];
