import { createTheme } from '@mantine/core';

const SERIF = "'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, 'Times New Roman', serif";

// Text of 16 pixels keeps a phone from zooming in on a field.
const MEDIUM = { defaultProps: { size: 'md' } };

/** The colours are in archive.css, and mantine.css hands them to the components. */
export const THEME = createTheme({
  fontFamily: SERIF,
  headings: { fontFamily: SERIF },
  defaultRadius: 'xs',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Input: MEDIUM,
    InputBase: MEDIUM,
    // With the description below the control, fields that stand side by side line up.
    InputWrapper: {
      defaultProps: { size: 'md', inputWrapperOrder: ['label', 'input', 'description', 'error'] },
    },
    TextInput: MEDIUM,
    Textarea: MEDIUM,
    NativeSelect: MEDIUM,
    TagsInput: MEDIUM,
    Checkbox: MEDIUM,
    Radio: MEDIUM,
    Combobox: MEDIUM,
    // A value beyond a limit is refused with a reason, where clamping would change it unseen.
    NumberInput: { defaultProps: { size: 'md', hideControls: true, clampBehavior: 'none' } },
    Menu: { defaultProps: { withInitialFocusPlaceholder: false } },
    Modal: {
      defaultProps: {
        closeOnClickOutside: false,
        closeButtonProps: { 'aria-label': 'Close', size: 'lg' },
        transitionProps: { duration: 0 },
      },
    },
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } } },
  },
});
