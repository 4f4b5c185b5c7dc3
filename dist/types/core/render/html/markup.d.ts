/** HTML that is safe as it stands. Any other value that reaches a page is escaped. */
export declare class Markup {
    readonly source: string;
    constructor(source: string);
}
type Content = Markup | string | number | false | undefined | readonly Content[];
/** A template whose values are text unless they are `Markup`. Attribute values must be quoted. */
export declare function markup(strings: TemplateStringsArray, ...values: Content[]): Markup;
export declare function prose(text: string): Markup;
export declare function phrase(text: string): Markup;
export declare function anchor(label: Content, url: string | undefined): Markup;
export declare function badge(kind: string, label: string): Markup;
export declare function table(caption: string, headings: string[], rows: Markup[]): Markup;
/** Controls that narrow the `data-item` elements of their section. Each facet names a `data-` attribute of those. */
export declare function filters(noun: string, facets: Record<string, string[]>): Markup;
export {};
