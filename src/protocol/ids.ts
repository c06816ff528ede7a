/** An unguessable name that is safe in a URL. */
export function randomId(bytes: number = 16): string {
  const base64 = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(bytes))));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
