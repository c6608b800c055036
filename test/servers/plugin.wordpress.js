import { describe } from 'node:test';
import { openBlog } from '../wordpress/blogs.js';
import { keeperOf } from '../wordpress/keeper.js';
import { testVisitorsRoutes } from './suite.js';

const oldest = await openBlog({ folder: '/blog', dropsAuthorization: true, pageCache: true });
const current = await openBlog({ version: 'current', permalinks: 'pretty' });

const open = (blog, { membersOnly = false } = {}) => keeperOf(blog, { guests: !membersOnly });

describe('WordPress 6.1, as the elements ask it', () =>
  testVisitorsRoutes((options) => open(oldest, options)));

describe('a current WordPress, at /wp-json and with Authorization', () =>
  testVisitorsRoutes((options) =>
    Object.assign(open(current, options), { address: `${current.home}/wp-json/arcade-elements` }),
  ));
