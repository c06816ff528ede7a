export interface ServeFlags {
  readonly port?: string;
  readonly host?: string;
  readonly size?: string;
  readonly wrap: boolean;
  readonly rule?: string;
  readonly pace?: string;
  readonly file?: string;
  readonly patterns?: string;
}
