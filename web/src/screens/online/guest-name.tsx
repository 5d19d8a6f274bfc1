import type { JSX } from "preact";
import { isMember } from "../../state/online/identity";
import { NameField } from "../parts/name-field";

/** A member has a name already. */
export const GuestName = ({ required }: { required?: boolean }): JSX.Element | null =>
  isMember() ? null : <NameField required={required} />;
