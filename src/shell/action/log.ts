import * as core from "@actions/core";
import type { Notice } from "../../core/domain/report/schema.js";
import type { Redactor } from "../../core/ports/secrets.js";
import { safeLogLine } from "../../core/render/escape.js";

type Place = core.AnnotationProperties & { title: string; file: string };

/** The one way into the job's log. No text that passes can show a known secret or give the runner a command. */
export interface Log {
  info: (message: string) => void;
  annotate: (level: Notice["level"], message: string, place?: Place) => void;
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
