/** What a release answered about the data in its archive. It is in the archive too, as kept.json. */
export interface Kept {
  checkouts: { key: string; form: object; answer: { id: string; status: string; mail: string } }[];
  audit: object;
  /** What each policy file meant, by its path. */
  policies: Record<string, object>;
  /** Lab results, by id. */
  results: Record<string, object>;
}
