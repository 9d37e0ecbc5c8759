@rem The npm scripts use exec, so that a signal reaches the service. cmd has no exec.
@%*
