import { test } from 'node:test';
import { contract } from 'arcade-elements/kit/contract';
import { rules } from './server/rules.js';

const options = [
  { size: 5, mines: 2 },
  { size: '12x6', time: 60 },
];

for (const [name, check] of contract(rules, { options })) test(name, check);
