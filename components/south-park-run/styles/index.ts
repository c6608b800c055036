import { sceneLayout } from '../../kit/own-drawing.js';
import { cards } from './cards.js';
import { pad } from './pad.js';
import { scene } from './scene.js';

export const styles = [sceneLayout(), scene, cards, pad];
