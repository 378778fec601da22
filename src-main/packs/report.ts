import { basename } from 'node:path';
import { compareIds } from '../core/foundation';
import type { Manifest } from './manifest';
import type { PackOption } from './options';
import { isError, type Problem } from './problems/problem';
import type { PackFile, PackForm, PackOrigin, PackSource } from './sources/source';

/** `superseded`: another copy of the pack is used. */
export type PackStatus = 'loaded' | 'faulty' | 'disabled' | 'superseded';

export interface PackReport {
  /** Where no id could be read, the name of its file or folder. */
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly description: string;
  readonly authors: readonly string[];
  /** The ids of the packs that it requires. */
  readonly dependencies: readonly string[];
  readonly optionalDependencies: readonly string[];
  readonly options: readonly PackOption[];
  /** The folder that holds its manifest, or its zip, or its lone file. */
  readonly path: string;
  readonly form: PackForm;
  /** It is one dungeon's file, on the disk or in a zip. */
  readonly isLone?: boolean;
  readonly origin: PackOrigin;
  readonly offByDefault: boolean;
  readonly status: PackStatus;
  /** Whether enough of a manifest could be read to know its id. */
  readonly hasManifest: boolean;
  /** Whether it is the one copy that stands for its id, be it loaded or not. */
  readonly isChosen: boolean;
  /** It was named for checking, and is not merely needed by a pack that was. */
  readonly isAsked: boolean;
  /** Without clutter. */
  readonly files: readonly PackFile[];
  /** Errors first, and then by place. */
  readonly problems: readonly Problem[];
}

function compareProblems(a: Problem, b: Problem): number {
  const bySeverity = Number(isError(b)) - Number(isError(a));
  return bySeverity || compareIds(a.file, b.file) || a.line - b.line || a.column - b.column;
}

export type Standing = Pick<PackReport, 'status' | 'isChosen'>;

export function reportOn(source: PackSource, manifest: Manifest | undefined, standing: Standing): PackReport {
  const { path, form, isLone, origin, files, isAsked = false, log } = source;
  const {
    id = basename(path),
    name = id,
    version = '0.0.0',
    description = '',
    authors = [],
    offByDefault = false,
    options = [],
  } = manifest ?? {};
  return {
    id,
    name,
    version,
    description,
    authors,
    dependencies: [...(manifest?.dependencies.keys() ?? [])],
    optionalDependencies: [...(manifest?.optionalDependencies.keys() ?? [])],
    options,
    path,
    form,
    isLone,
    origin,
    offByDefault,
    ...standing,
    hasManifest: manifest !== undefined,
    isAsked,
    files,
    // A pack that is left out overrides nothing.
    problems: log.problems
      .filter(({ code }) => code !== 'overridden' || standing.status === 'loaded')
      .sort(compareProblems),
  };
}
