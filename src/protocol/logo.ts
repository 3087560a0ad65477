/** Returns the address of one picture of the host's logo. The server lists the names in site/choices/logo.ts. */
export const logoPath = (id: string, name: string): string => `/logo/${id}/${name}`;
