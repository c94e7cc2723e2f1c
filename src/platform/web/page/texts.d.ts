// web.sh makes texts.js from assets/text/*/page.txt.
declare const texts: Record<string, Record<string, string>>;
export default texts;
