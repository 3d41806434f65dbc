import { api } from "../api/client.ts";
import { ActionButton } from "../components/form.tsx";
import { Card } from "../components/panels.tsx";
import { Problem } from "../components/states.tsx";
import { Table } from "../components/table.tsx";
import { toast } from "../components/toast.ts";
import { useLoad } from "../components/use-load.ts";
import { momentColumn } from "../shell/columns.tsx";
import { count } from "../wording/numbers.ts";

export function FailedJobs({ onRetry }: { onRetry: () => void }) {
  const { data, error, reload } = useLoad(() => api("listFailedJobs"));
  if (!data?.items.length) return <Problem error={error} />;

  async function retry() {
    toast(`Started ${count((await api("retryFailedJobs")).retried, "job")} again.`);
    reload();
    onRetry();
  }
  return (
    <Card
      title="Background work that failed"
      about="Nothing is lost, but reports may lag until this work is done."
      actions={
        <ActionButton look="primary" action={retry}>
          Retry all
        </ActionButton>
      }
    >
      <Table
        name="Failed work"
        rows={data.items}
        columns={[
          { header: "Step", value: ({ queue }) => queue },
          momentColumn("Since", (job: { since: string }) => job.since),
          { header: "Error", value: (job) => job.error },
        ]}
      />
    </Card>
  );
}
