// Importing this gives the test files of a process one blog to share, on the oldest WordPress.
import { openBlog } from './blogs.js';

export { notesOn, scriptsLoaded } from './blogs.js';

export const site = await openBlog();

export const { visitAs } = site;
