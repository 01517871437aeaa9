import clsx from "clsx";
import {
  type ComponentProps,
  type ReactNode,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from "react";
import type { Binding } from "./binding";
import { useInvalid } from "./FormProblems";
import "./form.css";

export interface InputProps extends Omit<ComponentProps<"input">, "size" | "prefix"> {
  bind: Binding<string>;
  mono?: boolean;
  small?: boolean;
  prefix?: ReactNode;
  suffix?: ReactNode;
}

export function Input({
  bind,
  mono,
  small,
  prefix,
  suffix,
  className,
  ...rest
}: InputProps): ReactNode {
  return (
    <span className={clsx("input", { mono, small }, className)}>
      {prefix && <span className="input-prefix">{prefix}</span>}
      <input
        value={bind.value}
        onChange={(event) => bind.set(event.target.value)}
        aria-invalid={useInvalid(bind.path)}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        {...rest}
      />
      {suffix && <span className="input-suffix">{suffix}</span>}
    </span>
  );
}

export interface TextAreaProps extends ComponentProps<"textarea"> {
  bind: Binding<string>;
  mono?: boolean;
}

/** Grows with its text. */
export function TextArea({ bind, mono, ref, ...rest }: TextAreaProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => area.current as HTMLTextAreaElement);
  useLayoutEffect(() => {
    if (!area.current) return;
    area.current.style.height = "auto";
    if (bind.value)
      area.current.style.height = `${area.current.scrollHeight + 2 * area.current.clientTop}px`;
  }, [bind.value]);

  return (
    <textarea
      ref={area}
      className={clsx("input area", { mono })}
      rows={1}
      value={bind.value}
      onChange={(event) => bind.set(event.target.value)}
      aria-invalid={useInvalid(bind.path)}
      spellCheck={!mono}
      {...rest}
    />
  );
}
