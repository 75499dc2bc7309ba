export function showRecords() {}
