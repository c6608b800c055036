import 'arcade-elements/game-2048';
import { createSSRApp } from 'vue';

export function createApp() {
  const app = createSSRApp({
    data: () => ({ score: 0, theme: 'light' }),
    mounted() {
      this.theme = 'dark';
    },
    template: `
      <main>
        <output>{{ score }}</output>
        <game-2048
          position="8 8 ./. . ./. . ."
          :goal="16"
          :sound="false"
          :theme="theme"
          @game-score="score = $event.detail.state.score"
        >Turn on JavaScript to play 2048.</game-2048>
      </main>`,
  });
  app.config.compilerOptions.isCustomElement = (tag) => tag === 'game-2048';
  return app;
}
