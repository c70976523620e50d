/** A sentence whose backticks mark code. */
export const Said = ({ text }: { text: string }) => (
  <>
    {text.split('`').map((part, index) =>
      index % 2 ? (
        <code key={index} class="term">
          {part}
        </code>
      ) : (
        part
      ),
    )}
  </>
);
