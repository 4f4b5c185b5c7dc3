import * as core from "@actions/core";
import { type Annotation, type Notice, type Redactor, safeLogLine } from "../../core/index.js";

/** The one way into the job's log. No text that passes can show a known secret or give the runner a command. */
export interface Log {
  info: (message: string) => void;
  annotate: (level: Notice["level"], message: string, place?: Annotation["place"]) => void;
}

const ANNOTATORS = { info: core.notice, warning: core.warning, error: core.error };

export function createLog(redactor: Redactor): Log {
  const safe = (text: string): string => safeLogLine(redactor.maskKnown(text));
  return {
    info(message) {
      core.info(safe(message));
    },
    annotate(level, message, place) {
      const safePlace = place && { ...place, title: safe(place.title), file: safe(place.file) };
      ANNOTATORS[level](safe(message), safePlace);
    },
  };
}
