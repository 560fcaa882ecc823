import type { VNode } from 'preact';

interface ChoiceProps<Option> {
  label: string;
  options: readonly Option[];
  value: Option;
  onChange: (option: Option) => void;
}

/** A row of buttons, of which one is pressed. */
export function Choice<const Option extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Option>): VNode {
  return (
    <div class="joined" role="group" aria-label={label}>
      {options.map((option) => (
        <button type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {option}
        </button>
      ))}
    </div>
  );
}
