import clsx from "clsx";
import {
  type ComponentProps,
  type ReactNode,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from "react";
import type { Vocabulary } from "../../generated/bindings";
import { useCompletion } from "../completion/useCompletion";
import type { Binding } from "../state/binding";
import { useInvalid } from "./FormProblems";
import "./form.css";

export interface InputProps extends Omit<ComponentProps<"input">, "size" | "prefix"> {
  bind: Binding<string>;
  mono?: boolean;
  small?: boolean;
  /** What the field offers to complete. */
  completes?: Vocabulary;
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
  completes,
  ...rest
}: InputProps): ReactNode {
  const completion = useCompletion(completes, bind);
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
        {...completion.props}
        {...rest}
      />
      {suffix && <span className="input-suffix">{suffix}</span>}
      {completion.list}
    </span>
  );
}

export interface TextAreaProps extends ComponentProps<"textarea"> {
  bind: Binding<string>;
  mono?: boolean;
  /** What the field offers to complete. */
  completes?: Vocabulary;
}

/** Grows with its text. */
export function TextArea({ bind, mono, completes, ref, ...rest }: TextAreaProps): ReactNode {
  const completion = useCompletion(completes, bind);
  const area = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => area.current as HTMLTextAreaElement);
  useLayoutEffect(() => {
    if (!area.current) return;
    area.current.style.height = "auto";
    if (bind.value)
      area.current.style.height = `${area.current.scrollHeight + 2 * area.current.clientTop}px`;
  }, [bind.value]);

  return (
    <>
      <textarea
        ref={area}
        className={clsx("input area", { mono })}
        rows={1}
        value={bind.value}
        onChange={(event) => bind.set(event.target.value)}
        aria-invalid={useInvalid(bind.path)}
        spellCheck={!mono}
        {...completion.props}
        {...rest}
      />
      {completion.list}
    </>
  );
}
