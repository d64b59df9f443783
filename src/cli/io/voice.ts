// Speaks through a program of the system. The text goes to its standard input, and no shell ever sees it.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import { unlessItFails } from '../../tools/files/file-errors.ts';

const IS_WINDOWS = process.platform === 'win32';
const SYSTEM_VOICE = IS_WINDOWS ? 'powershell' : process.platform === 'darwin' ? 'say' : 'espeak-ng';
const INSTALL_ADVICE = 'install it with: sudo apt install espeak-ng (on Fedora: sudo dnf install espeak-ng)';
const WORDS_PER_MINUTE = '130';

/** With no voice for the language, the script fails, and so never reads a word with the wrong sounds. */
const POWERSHELL_SCRIPT = [
  "$ErrorActionPreference = 'Stop'",
  'Add-Type -AssemblyName System.Speech',
  '$speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer',
  '$voices = @($speaker.GetInstalledVoices().VoiceInfo | Where-Object { $_.Culture.TwoLetterISOLanguageName -eq $env:HANGMAN_LANGUAGE })',
  '$speaker.SelectVoice($voices[0].Name)',
  '$speaker.Speak([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())',
].join('; ');

/** The arguments of the programs that are known. Any other program gets none. */
const ARGUMENTS = new Map<string, (language: string, program: string) => string[]>([
  ['espeak-ng', (language) => ['-v', language, '-s', WORDS_PER_MINUTE, '-b', '1', '--stdin']],
  ['say', (language, program) => [...sayVoice(language, program), '-r', WORDS_PER_MINUTE, '-f', '-']],
  ['powershell', () => ['-NoProfile', '-NonInteractive', '-Command', POWERSHELL_SCRIPT]],
]);

export class Voice {
  /** True if the last text could not be spoken. A program that has no sound card may still report success. */
  hasFailed = false;
  private readonly program = process.env.HANGMAN_VOICE || SYSTEM_VOICE;
  private readonly args: string[];
  private child: ChildProcess | undefined;

  constructor(private readonly language: string) {
    const advice = this.program === 'espeak-ng' ? INSTALL_ADVICE : 'set HANGMAN_VOICE to a program that speaks';
    if (!isInstalled(this.program)) throw new CannotRun(`--speak cannot run ${quote(this.program)}; ${advice}`);
    this.args = ARGUMENTS.get(basename(this.program, '.exe'))?.(language, this.program) ?? [];
  }

  /** Cuts off any earlier speech, starts to speak, and returns at once. */
  say(text: string): void {
    this.stop();
    // In a process group of its own, the program can be stopped together with any that it starts.
    const child = spawn(this.program, this.args, {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: !IS_WINDOWS,
      windowsHide: true,
      env: { ...process.env, HANGMAN_LANGUAGE: this.language },
    });
    const onEnd = (codeOrError: unknown): void => {
      if (this.child === child) [this.child, this.hasFailed] = [undefined, codeOrError !== 0];
    };
    this.child = child.on('error', onEnd).on('exit', onEnd);
    // Voices read capitals letter by letter, and take brackets and control characters as commands.
    const spoken = text.toLocaleLowerCase(this.language).replace(/[[\]<>\p{Cc}]/gu, ' ');
    child.stdin?.on('error', () => {}).end(`${spoken}\n`);
  }

  stop(): void {
    const pid = this.child?.pid;
    this.child = undefined;
    // The program may have just ended by itself.
    if (pid) unlessItFails(() => process.kill(IS_WINDOWS ? pid : -pid, 'SIGKILL'));
  }
}

function isInstalled(program: string): boolean {
  const folders = basename(program) === program ? (process.env.PATH ?? '').split(delimiter) : ['.'];
  const name = IS_WINDOWS ? program.replace(/(\.exe)?$/i, '.exe') : program;
  return folders.some((folder) => {
    const stats = unlessItFails(() => statSync(resolve(folder, name)));
    return stats?.isFile() && (IS_WINDOWS || (stats.mode & 0o111) !== 0);
  });
}

/** `say` takes a voice's name, and no language. Each line of its list is like "Monica   es_ES   # Hola". */
function sayVoice(language: string, program: string): string[] {
  if (language === 'en' && /^(en|C\b|$)/.test(process.env.LANG ?? '')) return [];
  const { stdout } = spawnSync(program, ['-v', '?'], { encoding: 'utf8', timeout: 10_000 });
  const name = new RegExp(`^(.+?) +${language}[_-]\\w+ +#`, 'm').exec(stdout ?? '')?.[1];
  if (name) return ['-v', name];
  throw new CannotRun(`--speak found no voice for --language ${language}; add one in System Settings, Accessibility`);
}
