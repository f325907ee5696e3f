import type { JSX } from "preact";
import type { Text } from "../protocol";
import { t } from "../words/text";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: Text;
  /** Without it the button submits its form. */
  onClick?: () => void;
  icon?: IconName;
  /** A `bare` button shows only its icon; a `tool` has its label under it. */
  look?: "plain" | "primary" | "bare" | "tool";
  pressed?: boolean;
  disabled?: boolean;
}

export function Button({ label, onClick, icon, look = "plain", pressed, disabled }: Props): JSX.Element {
  // aria-disabled, unlike disabled, lets the button keep the keyboard's focus.
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      title={look === "bare" ? t(label) : undefined}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      <span class={look === "bare" ? "unseen" : undefined}>{t(label)}</span>
    </button>
  );
}
