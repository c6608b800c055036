/** Lower-case words joined by hyphens. It is then also a file's name that leads to no other folder. */
export const isTag = (text: string): boolean => /^[a-z][a-z\d]*(-[a-z\d]+)+$/.test(text);
