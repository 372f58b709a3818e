// The entry of the bundle, which is also the script of its own jobs.
import { runProgram } from '../arguments.ts';
import { createRenderCommand } from './command.ts';

if (!process.send) await runProgram(createRenderCommand());
