import type { SyntaxNode } from "../../ports.js";
export declare const CALLS: string[];
export declare const MEMBERS: string[];
export interface Call {
    node: SyntaxNode;
    /** The last name of the callee: `Close` in `resp.Body.Close()`. */
    name: string;
    receiver: SyntaxNode | undefined;
    args: SyntaxNode[];
}
export declare function ownerOf(member: SyntaxNode | undefined): SyntaxNode | undefined;
export declare function memberName(member: SyntaxNode): string;
export declare function asCall(node: SyntaxNode | null | undefined): Call | undefined;
/** The call to which a node is an argument, a keyword argument or an option. */
export declare function callTaking(argument: SyntaxNode): Call | undefined;
/** The member access on a node. In Java, that may be a call already. */
export declare function accessOn(node: SyntaxNode): SyntaxNode | undefined;
/** The call of a method on a node. */
export declare function callOn(node: SyntaxNode): Call | undefined;
