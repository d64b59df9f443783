// Stands in for string-width, whose Unicode tables would add half to the start-up time.
// yargs measures only the help text, which is ASCII.
export default function stringWidth(text) {
  return text.length;
}
