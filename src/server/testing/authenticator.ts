// This makes and uses a passkey as a browser and its device would, so that a test needs no browser.
import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const PRESENT = 0x01;
const VERIFIED = 0x04;
const HAS_NEW_KEY = 0x40;

const sha256 = (data) => createHash('sha256').update(data).digest();
const text = (bytes) => Buffer.from(bytes).toString('base64url');

export function newAuthenticator(siteOrigin) {
  const id = randomBytes(16);
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const answer = (response) => ({ id: text(id), rawId: text(id), type: 'public-key', response });
  const clientData = (type, challenge, origin) => Buffer.from(JSON.stringify({ type, challenge, origin }));
  const heading = (origin, flags) =>
    Buffer.concat([sha256(new URL(origin).hostname), Buffer.from([flags, 0, 0, 0, 0])]);

  return {
    id: text(id),

    make({ challenge }, { origin = siteOrigin, fmt = 'none', statement = [] } = {}) {
      const { x, y } = publicKey.export({ format: 'jwk' });
      const [xBytes, yBytes] = [x, y].map((part) => new Uint8Array(Buffer.from(part, 'base64url')));
      const key = isoCBOR.encode(
        new Map([
          [1, 2],
          [3, -7],
          [-1, 1],
          [-2, xBytes],
          [-3, yBytes],
        ]),
      );
      const data = Buffer.concat([
        heading(origin, PRESENT | HAS_NEW_KEY),
        Buffer.alloc(16),
        Buffer.from([0, id.length]),
        id,
        key,
      ]);
      const attestation = new Map([
        ['fmt', fmt],
        ['attStmt', new Map(statement)],
        ['authData', new Uint8Array(data)],
      ]);
      return answer({
        clientDataJSON: text(clientData('webauthn.create', challenge, origin)),
        attestationObject: text(isoCBOR.encode(attestation)),
      });
    },

    use({ challenge }, { origin = siteOrigin, isVerified = false } = {}) {
      const client = clientData('webauthn.get', challenge, origin);
      const data = heading(origin, PRESENT | (isVerified ? VERIFIED : 0));
      const signature = sign('sha256', Buffer.concat([data, sha256(client)]), privateKey);
      return answer({
        clientDataJSON: text(client),
        authenticatorData: text(data),
        signature: text(signature),
      });
    },
  };
}
