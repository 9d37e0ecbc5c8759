// The demo's chronicle, entries and report, as request bodies.

export const CHRONICLE = {
  title: 'The Highlander',
  subject: 'connor',
  watchers: [{ character: 'marlowe', from: '1971' }],
};

export const ENTRIES = [
  {
    title: 'The man who would not stay dead',
    date: '1536',
    body: 'The priest had already been paid. By morning the wound had closed, and by night his own kin had stoned him out of the glen. **Nobody told him why.**',
    mentions: ['kurgan'],
    confidence: 'medium',
    sources: ['A ballad taken down at Loch Shiel'],
    visibility: 'public',
  },
  {
    title: 'A tower falls in fair weather',
    date: '1542',
    body: 'Shepherds saw lightning climb *up* from the keep. MacLeod came home to a ruin, buried his teacher, and kept the sword.',
    mentions: ['ramirez', 'kurgan', 'heather'],
    confidence: 'high',
    visibility: 'public',
  },
  {
    title: 'The shop is shut',
    date: '1985',
    author: 'marlowe',
    body: 'Every window at Silvercup broke at once. Fourteen years I have written down when he leaves and when he comes home. Today he left with a suitcase, and I think he was whistling.',
    mentions: ['brenda'],
    confidence: 'confirmed',
    visibility: 'public',
  },
  // This entry is the demo's secret: reading it needs a key.
  {
    title: 'I have broken my oath',
    date: '1985',
    author: 'marlowe',
    body: 'We watch, and we do not interfere. But it was I who left the deeds to his house where Miss Wyatt would find them. Five owners, one handwriting.',
    mentions: ['brenda'],
    visibility: 'watchers',
  },
];

export const REPORT = {
  victim: 'vazilek',
  victorUnknown: true,
  date: '1985',
  place: 'new-jersey',
  author: 'marlowe',
  notes: 'One body, one clean cut, and every fuse on the street blown. Nobody saw who walked away.',
  confidence: 'low',
  sources: ['A police report'],
  visibility: 'public',
};
