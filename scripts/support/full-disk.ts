/** SQL that makes a database act as on a full disk, which only root could really fill at will. */

const failing = (kind: string): string =>
  `CREATE FUNCTION full_${kind}() RETURNS ${kind} LANGUAGE plpgsql AS
    $$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file'; END $$`

/** As on a real full disk, what needs new space fails, while the heartbeat still fits. */
export const FILL_DISK = [
  failing('trigger'),
  failing('event_trigger'),
  'CREATE TRIGGER disk BEFORE INSERT ON "GameEvent" FOR EACH ROW EXECUTE FUNCTION full_trigger()',
  `CREATE EVENT TRIGGER disk ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS')
    EXECUTE FUNCTION full_event_trigger()`,
]

export const FREE_DISK = 'DROP FUNCTION full_trigger, full_event_trigger CASCADE'
