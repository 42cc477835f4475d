// A log is read a page at a time, because reading all of a long one would hold up the other rooms.

/** A page ends with the row that reaches either limit. */
const PAGE = { rows: 200, bytes: 64_000 };

/** Gives the SQL for the `seq` of a page's last row. It is null if the page is empty. */
export function pageEnd(room: string, after: string): string {
  return `(
    SELECT max(seq) FROM (
      SELECT seq, sum(bytes) OVER (ORDER BY seq) - bytes AS start FROM (
        SELECT seq, octet_length(body) AS bytes FROM pairfive_log
        WHERE room = ${room} AND seq > ${after} AND seq <= ${after} + ${PAGE.rows}
      ) sizes
    ) starts WHERE start < ${PAGE.bytes}
  )`;
}

/** Whether more rows may follow these. */
export function isFullPage(rows: readonly string[]): boolean {
  const bytes = rows.reduce((sum, row) => sum + Buffer.byteLength(row), 0);
  return rows.length >= PAGE.rows || bytes >= PAGE.bytes;
}
