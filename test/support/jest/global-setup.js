/** Gives the sweeps' settings their defaults, and prints them so that a run can be repeated. */
export default function setUpSweeps() {
  const share = (process.env.SWEEP_SAMPLE ||= '0.1');
  const seed = (process.env.SWEEP_SEED ||= '1518');
  if (!(share > 0 && share <= 1)) throw new Error('SWEEP_SAMPLE must be above 0, and at most 1.');
  console.log(`\nSweeps run with SWEEP_SAMPLE=${share} SWEEP_SEED=${seed}`);
}
