// The list is tested as a pure function, so that no test can contact a real service.
import { expect, test } from 'vitest';
import { isPushEndpoint } from './endpoints';

const ADDED = ['https://push.example:8443'];

test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://FCM.googleapis.com:443/wp/abc',
  'https://android.googleapis.com/gcm/send/abc',
  'https://jmt17.google.com/fcm/send/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc',
  'https://web.push.apple.com/abc',
  'https://push.example:8443/abc',
])('%s is accepted', (endpoint) => expect(isPushEndpoint(endpoint, ADDED)).toBe(true));

test.each([
  '',
  'fcm.googleapis.com/abc',
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.example/abc',
  'https://fcm.googleapis.com@other.example/abc',
  'https://name:secret@fcm.googleapis.com/abc',
  'https://storage.googleapis.com/abc',
  'https://notpush.apple.com/abc',
  'https://other.example/.push.apple.com',
  'https://other.example\\.push.apple.com/',
  'https://other.example#.notify.windows.com',
  'https://push.example/abc',
  'http://push.example:8443/abc',
  'blob:https://push.example:8443/abc',
  'http://127.0.0.1/abc',
])('%s is refused', (endpoint) => expect(isPushEndpoint(endpoint, ADDED)).toBe(false));
