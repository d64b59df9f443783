// The parts of hucre that the program imports. The whole library writes workbooks too, and is several times as large.
export { cellRef, formatValue, parseCellRef, readXlsx } from 'hucre';
