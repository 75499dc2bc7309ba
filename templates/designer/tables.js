export function showTables() {}
