import { FIELDS, type Field } from "./fields";
import { MAX_CELL_LENGTH } from "./limits";

/** A heading without its case, letter width, spaces and punctuation. */
export const headingKey = (heading: string): string =>
  heading
    .slice(0, MAX_CELL_LENGTH)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

const keys = (headings: string): string[] => headings.split(",").map(headingKey);

/** Headings which say that their names are written "Last, First". */
export const FAMILY_FIRST = keys(`sortable name, last first, last name first name, name last first,
  student name last first, student last first, surname first name, surname forename`);

/** Where a file has two of a field's headings, the earlier one here is taken. */
export const HEADINGS: Readonly<Record<Field, readonly string[]>> = {
  name: [...keys("full name, student name, name, student, display name, names"), ...FAMILY_FIRST],
  // Beside "Vorname", "Name" is the family name, and must not pass for the whole of it.
  firstName: keys(`first name, first names, given name, given names, forename, forenames, first,
    student first name, vorname`),
  lastName: keys("last name, surname, family name, last, student last name"),
  email: keys(`student email, student email address, email, email address, university email,
    school email, campus email, mail`),
  id: keys(`SIS user ID, student ID, OrgDefinedId, SID, ID number, student number, student no,
    student ID number, SIS ID, university ID, matriculation number, ID`),
  login: keys("SIS login ID, username, login, login ID, NetID"),
  section: keys("section, sections, section name, section number, groups, group"),
  lmsId: keys("Canvas ID, Canvas user ID, LMS ID"),
  role: keys("role, roles, course role"),
};

/** How many fields these cells would be headings for. */
export function countKnownHeadings(cells: readonly string[]): number {
  const present = new Set(cells.map(headingKey));
  return FIELDS.filter((field) => HEADINGS[field].some((key) => present.has(key))).length;
}
