import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { accountPage } from "../_server/account-page";

export const metadata: Metadata = { title: "Sign in" };

export default accountPage(async () => redirect("/courses"));
