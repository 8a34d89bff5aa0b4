// What every page has loaded before its modules run: Django's catalogue, and htmx.
declare function gettext(text: string): string;
declare function ngettext(singular: string, plural: string, count: number): string;
declare function pgettext(context: string, text: string): string;
declare function npgettext(context: string, singular: string, plural: string, count: number): string;
declare function interpolate(text: string, values: object, named?: boolean): string;
declare const htmx: any;
