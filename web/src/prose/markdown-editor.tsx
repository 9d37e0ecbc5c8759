import { autocompletion, completionStatus } from '@codemirror/autocomplete';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { EditorView, keymap } from '@codemirror/view';
import { ActionIcon, Button, Group } from '@mantine/core';
import CodeMirror, { Prec, type ReactCodeMirrorRef } from '@uiw/react-codemirror';
import { Bold, EyeOff, Italic, Link } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { STYLE_NONCE } from '../api/page-settings';
import { useCampaign } from '../campaign/campaign-context';
import { completeLinks } from './link-completion';
import classes from './markdown-editor.module.css';
import { Prose } from './prose';

export interface MarkdownEditorProps {
  /** The id of the `Input.Wrapper` that has the label, description and error. */
  id: string;
  label: string;
  isInvalid: boolean;
  value: string;
  onChange: (value: string) => void;
}

const MARKS = [
  { name: 'Bold', Icon: Bold, before: '**', after: '**' },
  { name: 'Italic', Icon: Italic, before: '*', after: '*' },
  { name: 'Link to a record', Icon: Link, before: '[[', after: ']]' },
  { name: 'Secret passage', Icon: EyeOff, before: '%%', after: '%%', isSecret: true },
];

/** Turns off what suits only program code. */
const SETUP = {
  lineNumbers: false,
  foldGutter: false,
  highlightActiveLine: false,
  highlightSelectionMatches: false,
  closeBrackets: false,
  bracketMatching: false,
  autocompletion: false,
  searchKeymap: false,
  drawSelection: false,
  syntaxHighlighting: false,
};

export default function MarkdownEditor(props: MarkdownEditorProps): ReactNode {
  const { id, label, isInvalid, value, onChange } = props;
  const { api, may } = useCampaign();
  const editor = useRef<ReactCodeMirrorRef>(null);
  const [isPreview, setPreview] = useState(false);

  const extensions = useMemo(
    () => [
      // The library's whole Markdown support would bring parsers of HTML, CSS and JavaScript.
      markdownLanguage,
      Prec.high(keymap.of(markdownKeymap)),
      autocompletion({ override: [completeLinks(api)], icons: false }),
      EditorView.lineWrapping,
      EditorView.cspNonce.of(STYLE_NONCE),
      EditorView.contentAttributes.of({
        'aria-label': label,
        'aria-describedby': `${id}-description ${isInvalid ? `${id}-error` : ''}`,
        'aria-invalid': String(isInvalid),
        spellcheck: 'true',
        autocapitalize: 'sentences',
      }),
      // While completions are shown, Escape closes them and not the dialog around the editor.
      EditorView.contentAttributes.of(({ state }) =>
        completionStatus(state) ? { 'data-mantine-stop-propagation': 'true' } : null,
      ),
    ],
    [api, id, label, isInvalid],
  );

  const surround = (before: string, after: string): void => {
    const view = editor.current?.view;
    if (!view) return;
    const { from, to } = view.state.selection.main;
    view.dispatch({
      changes: [
        { from, insert: before },
        { from: to, insert: after },
      ],
      selection: { anchor: from + before.length, head: to + before.length },
    });
    view.focus();
  };

  return (
    <div className={classes.editor} data-invalid={isInvalid || undefined}>
      <Group gap={4} className={classes.tools} role="group" aria-label="Formatting">
        {MARKS.filter(({ isSecret }) => may.manage || !isSecret).map(({ name, Icon, ...mark }) => (
          <ActionIcon
            key={name}
            variant="subtle"
            aria-label={name}
            title={name}
            disabled={isPreview}
            onClick={() => surround(mark.before, mark.after)}
          >
            <Icon size="1em" aria-hidden />
          </ActionIcon>
        ))}
        <Button variant="subtle" size="compact-sm" ml="auto" onClick={() => setPreview(!isPreview)}>
          {isPreview ? 'Write' : 'Preview'}
        </Button>
      </Group>
      {isPreview && (
        <div className={classes.preview}>
          <Prose of={{ text: value }} field="text" />
        </div>
      )}
      <CodeMirror
        ref={editor}
        hidden={isPreview}
        value={value}
        onChange={onChange}
        extensions={extensions}
        basicSetup={SETUP}
        indentWithTab={false}
        theme="none"
      />
    </div>
  );
}
