import type { Overview, Subject, ToolRow } from "../../generated/bindings";

export function allTools(project: Overview): ToolRow[] {
  return [...project.functions, ...project.services.flatMap((service) => service.actions)];
}

export function subjectKey(subject: Subject): string {
  switch (subject.kind) {
    case "function":
      return `function/${subject.name}`;
    case "service":
      return `service/${subject.id}`;
    case "action":
      return `action/${subject.service}/${subject.id}`;
  }
}

export function sameSubject(a: Subject | null, b: Subject): boolean {
  return a !== null && subjectKey(a) === subjectKey(b);
}

/** The name that the Tools screen shows. */
export function subjectTitle(project: Overview, subject: Subject): string {
  if (subject.kind === "function") return subject.name;
  const title =
    subject.kind === "service"
      ? project.services.find(({ id }) => id === subject.id)?.name
      : allTools(project).find((tool) => sameSubject(tool.subject, subject))?.title;
  return title || subject.id;
}

export function toolAt(project: Overview, reference: string): ToolRow | undefined {
  return allTools(project).find((tool) => tool.reference === reference);
}
