// What WordPress and includes/block.php put on the editor's page.
export const { blockEditor, blocks, components, element, htmlEntities, i18n } = window.wp;
export const { games, language } = window.arcadeElementsEditor;
export const h = element.createElement;
