import { openFile } from '../files';

interface Props {
  label: string;
  testId?: string;
  onText: (text: string, fileName: string) => void;
}

export const FileButton = ({ label, testId, onText }: Props) => (
  <label class="button">
    {label}
    <input
      type="file"
      class="unseen"
      data-testid={testId}
      onChange={({ currentTarget }) => {
        openFile(currentTarget.files?.[0], onText);
        currentTarget.value = '';
      }}
    />
  </label>
);
