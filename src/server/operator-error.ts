/** This is a problem that only the operator can put right. The command line prints its message as one line. */
export class OperatorError extends Error {}
