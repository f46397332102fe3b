// Hands the reader what Python made: text for the clipboard, or a file to save.

function save(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  // VS Code saves a file only if the click bubbles up to the page.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// A saved picture has no site around it, so the pictures of its cards go inside it.
async function selfContained(svg) {
  for (const address of new Set(svg.match(/(?<=<image href=")(?!data:)[^"]+/g))) {
    const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
    svg = svg.replaceAll(address, `data:image/jpeg;base64,${btoa(String.fromCharCode(...bytes))}`);
  }
  return svg;
}

async function asPng(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

async function copy(root, text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    // There is no clipboard over plain HTTP, and some browsers refuse it after a wait.
    const box = root.querySelector("textarea");
    box.value = text;
    box.toggleAttribute("data-filled", true);
    box.select();
    return "uncopied";
  }
}

// Resolves to the key of the words to show afterwards.
export async function deliver(root, { kind, text, name }) {
  if (kind === "text") return copy(root, text);
  if (kind === "link") return copy(root, new URL(text, location.href).href);
  if (kind !== "file") text = await selfContained(text);
  const type = kind === "svg" ? "image/svg+xml" : "text/plain;charset=utf-8";
  save(name, kind === "png" ? await asPng(text) : new Blob([text], { type }));
  return "saved";
}

// The bytes as base64, since Python works out the encoding. One byte past the limit is enough to be refused.
export function readFile(input) {
  const start = input.files[0]?.slice(0, Number(input.dataset.most) + 1) ?? new Blob();
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      input.value = "";
      resolve(reader.result?.split(",")[1] ?? "");
    };
    reader.readAsDataURL(start);
  });
}
